"""What holds for every game. Pure: no AWS, no clock, no files."""
