"""From photos of a worn deck to a deck folder.

Pictures are upright RGB arrays of `uint8`.
"""
