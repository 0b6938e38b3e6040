"""Every change to a workout: one function each, over values, and safe to repeat.

Forms and the phone's queue call the same ones. Workouts, entries and sets are named by the ids that
the client made. `at` is when the lifter did it, which may be days before it arrives; it is None
for a correction to a past workout.
"""
