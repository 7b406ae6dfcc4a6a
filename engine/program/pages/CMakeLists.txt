add_library(gradoku_assets STATIC)
gradoku_embed(gradoku_assets assets/*.html assets/*.css assets/*.js assets/*.svg)
target_link_libraries(gradoku_program PRIVATE gradoku_assets)
