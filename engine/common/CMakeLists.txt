# What the program and the packages share. Of the library they see only gradoku.h.
file(GLOB sources CONFIGURE_DEPENDS */*.c)
if(GRADOKU_WASM)
  list(FILTER sources EXCLUDE REGEX "/(failure|pipeline|cpus)\\.c$") # See web/native/one_thread.c.
endif()
add_library(gradoku_common STATIC ${sources})
include(embed.cmake)
gradoku_embed(gradoku_common levels/*.txt)
target_compile_definitions(gradoku_common PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_include_directories(gradoku_common PUBLIC . ../idioms)
set_target_properties(gradoku_common PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

target_link_libraries(gradoku_common PUBLIC gradoku_static m)
if(NOT GRADOKU_WASM)
  find_package(Iconv REQUIRED)
  find_package(Threads REQUIRED)
  target_link_libraries(gradoku_common PUBLIC Iconv::Iconv Threads::Threads)
endif()
