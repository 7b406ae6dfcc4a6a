target_sources(gradoku_static PRIVATE dispatch.c engine.c generator.c hint.c)
