option(GRADOKU_ISAL "Use ISA-L for gzip where it is found" ON)
option(GRADOKU_LIBARCHIVE "Read zip, tar, xz, zstd and bzip2 where libarchive is found" ON)

target_sources(gradoku_program PRIVATE
  bgzf.c buffer.c csv.c exit.c gunzip.c message.c output.c reader.c reader_fill.c records.c
  signatures.c source.c stream.c text.c utf16.c)
add_subdirectory(forms)

find_package(ZLIB REQUIRED)
target_link_libraries(gradoku_program PUBLIC ZLIB::ZLIB)

find_path(ISAL_INCLUDE_DIR isa-l/igzip_lib.h)
find_library(ISAL_LIBRARY isal)
if(GRADOKU_ISAL AND ISAL_INCLUDE_DIR AND ISAL_LIBRARY)
  target_sources(gradoku_program PRIVATE codec_isal.c)
  target_include_directories(gradoku_program SYSTEM PRIVATE ${ISAL_INCLUDE_DIR})
  target_link_libraries(gradoku_program PUBLIC ${ISAL_LIBRARY})
else()
  target_sources(gradoku_program PRIVATE codec_zlib.c)
endif()

if(GRADOKU_LIBARCHIVE)
  find_package(LibArchive 3.1)
endif()
if(GRADOKU_LIBARCHIVE AND LibArchive_FOUND)
  target_sources(gradoku_program PRIVATE archive.c)
  target_include_directories(gradoku_program SYSTEM PRIVATE ${LibArchive_INCLUDE_DIRS})
  # archive.c loads it by this name, when first needed.
  target_compile_definitions(gradoku_program PRIVATE LIBARCHIVE_SONAME="libarchive.so.13")
  target_link_libraries(gradoku_program PUBLIC ${CMAKE_DL_LIBS})
else()
  target_sources(gradoku_program PRIVATE archive_absent.c)
endif()
