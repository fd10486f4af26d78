# Tests of the file formats that dlx reads and writes, and of its questions.
