# What released versions promised, checked against this build.
