"""What comes next: the sets to do, from the past and the gym."""
