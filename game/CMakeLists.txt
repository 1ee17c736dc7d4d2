# The demo.
