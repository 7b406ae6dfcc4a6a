option(GRADOKU_ISAL "Use ISA-L for gzip where it is found" ON)

target_sources(gradoku_program PRIVATE bgzf.c packer.c)

find_package(ZLIB REQUIRED)
target_link_libraries(gradoku_program PUBLIC ZLIB::ZLIB)

find_path(ISAL_INCLUDE_DIR isa-l/igzip_lib.h)
find_library(ISAL_LIBRARY isal)
if(GRADOKU_ISAL AND ISAL_INCLUDE_DIR AND ISAL_LIBRARY)
  target_sources(gradoku_program PRIVATE codec_isal.c codec_grids.c)
  target_include_directories(gradoku_program SYSTEM PRIVATE ${ISAL_INCLUDE_DIR})
  target_link_libraries(gradoku_program PUBLIC ${ISAL_LIBRARY})
else()
  target_sources(gradoku_program PRIVATE codec_zlib.c)
endif()
