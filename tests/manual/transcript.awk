# Turns a Markdown page into a script that prints the page, with fresh output in its console blocks.
function quoted(text) {
    gsub(/'/, "'\"'\"'", text)
    return "'" text "'"
}

{ line = quoted($0) }

in_block && /^```/ { in_block = 0; needs = "" }

in_block && (continued || /^\$ /) {
    print "show " line
    command = continued ? command "\n" $0 : substr($0, 3)
    continued = /\\$/
    if (!continued)
        print "run " quoted(command)
    next
}

in_block { print "old_output " line; next }

{ print "show " line }

/^<!-- needs: .* -->$/ { needs = substr($0, 13, length($0) - 16) }

/^```console$/ { in_block = 1; print "begin_block " needs }
