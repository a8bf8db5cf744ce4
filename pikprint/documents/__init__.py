"""What is printed: the parts of a build, worksheets, the test sheet and the proof of a scan."""
