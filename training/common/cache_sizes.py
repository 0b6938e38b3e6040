ATHLETES_KEPT = 24  # by one worker; every cache of athletes' values is sized as a multiple of it
