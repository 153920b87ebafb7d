; include ../javascript/tests.scm
