"""What one worker's caches hold. Each that has athletes' values is sized from these."""

ATHLETES_KEPT = 24
WORKOUTS_KEPT = 60 * ATHLETES_KEPT  # as many as the weeks that a page reads usually have
