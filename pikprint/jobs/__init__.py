"""From a deck and the options as they were typed to a job."""
