# The library as its users see it: gradoku::static, gradoku::shared and gradoku::gradoku.

# Both kinds are made of the same objects, in which only what gradoku.h declares is visible.
set_target_properties(gradoku_static PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
if(GRADOKU_WASM)
  target_include_directories(gradoku_static PUBLIC ../include)
  return()
endif()
add_library(gradoku_shared SHARED $<TARGET_OBJECTS:gradoku_static> ${kernel_objects})
set_target_properties(gradoku_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1)

foreach(kind static shared)
  set_target_properties(gradoku_${kind} PROPERTIES OUTPUT_NAME gradoku EXPORT_NAME ${kind})
  target_include_directories(gradoku_${kind} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>)
  add_library(gradoku::${kind} ALIAS gradoku_${kind})
  if(MINGW) # It keeps clock_gettime in winpthread. Linked statically, neither needs a further DLL.
    target_link_libraries(gradoku_${kind} PRIVATE -static-libgcc -l:libwinpthread.a)
  endif()
endforeach()

add_library(gradoku_library INTERFACE)
set_target_properties(gradoku_library PROPERTIES EXPORT_NAME gradoku)
add_library(gradoku::gradoku ALIAS gradoku_library)
if(GRADOKU_INSTALL OR BUILD_SHARED_LIBS)
  target_link_libraries(gradoku_library INTERFACE gradoku_shared)
else()
  target_link_libraries(gradoku_library INTERFACE gradoku_static)
  set_target_properties(gradoku_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
