# The module of the JavaScript package. scripts/web lays out the package and the page around it.
file(GLOB sources CONFIGURE_DEPENDS native/*.c)
if(GRADOKU_WASM)
  add_executable(gradoku_wasm ${sources})
  set_target_properties(gradoku_wasm PROPERTIES OUTPUT_NAME gradoku SUFFIX .wasm)
  # With the stack first, an overflow traps, and spoils no data.
  target_link_options(gradoku_wasm PRIVATE
    -mexec-model=reactor LINKER:--stack-first,-z,stack-size=1048576,--strip-all)
else()
  add_library(gradoku_wasm OBJECT ${sources}) # Only so that the checks read them.
endif()
target_link_libraries(gradoku_wasm PRIVATE gradoku_common)
target_include_directories(gradoku_wasm PRIVATE .)

# All but the kernels are built for size, since every user downloads them.
if(GRADOKU_WASM)
  foreach(target gradoku_static gradoku_common)
    target_compile_options(${target} PRIVATE -Os)
  endforeach()
endif()
