add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${GRADOKU_WERROR}>:-Werror>)

# The library. Each folder adds its own sources.
add_library(gradoku_static STATIC)
set_target_properties(gradoku_static PROPERTIES OUTPUT_NAME gradoku)
target_include_directories(gradoku_static PUBLIC include .)
target_compile_definitions(gradoku_static PRIVATE GRADOKU_VERSION="${PROJECT_VERSION}")

add_subdirectory(core)
add_subdirectory(rating)
add_subdirectory(api)
add_subdirectory(steps)
