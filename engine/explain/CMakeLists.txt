target_sources(gradoku_program PRIVATE account.c json.c log.c replay.c tour.c)
