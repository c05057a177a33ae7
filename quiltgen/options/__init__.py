"""The options that users give, each declared once for the command line, the Python API and the studio."""
