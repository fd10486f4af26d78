# The playground
