# The Python package. pip builds it through pyproject.toml; in any other build it is laid out in
# python/ of the build folder, for PYTHONPATH.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)

file(GLOB sources CONFIGURE_DEPENDS native/*.c)
Python_add_library(gradoku_python MODULE ${sources})
target_link_libraries(gradoku_python PRIVATE gradoku_common)
target_include_directories(gradoku_python PRIVATE .)
# With the stable ABI, one build serves every Python from 3.11.
target_compile_definitions(gradoku_python PRIVATE Py_LIMITED_API=0x030B0000 PY_SSIZE_T_CLEAN)
set(package ${PROJECT_BINARY_DIR}/python/gradoku)
set_target_properties(gradoku_python PROPERTIES OUTPUT_NAME _native SUFFIX .abi3.so
  C_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${package})

if(SKBUILD)
  install(TARGETS gradoku_python DESTINATION gradoku)
else()
  file(MAKE_DIRECTORY ${package})
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/gradoku gradoku/*.*)
  foreach(name IN LISTS files)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/gradoku/${name} ${package}/${name} SYMBOLIC)
  endforeach()
endif()
