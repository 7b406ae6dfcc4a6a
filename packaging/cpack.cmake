# The targets `package` and `package_source`: a .deb, and an archive of the source.
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The gradoku authors" CACHE STRING "The maintainer that a package names")
set(CPACK_PACKAGE_DESCRIPTION
  "gradoku solves Sudoku puzzles in bulk as a person would, and grades each by
the techniques that it needs. This package has the program and the C library.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, openssh-client, parallel")

# These patterns meet whole paths, so they start with the source folder: it may lie in a /build/.
function(as_pattern variable path)
  string(REGEX REPLACE "[][+.*?^$()|\\]" "\\\\\\0" escaped "${path}")
  set(${variable} "^${escaped}" PARENT_SCOPE)
endfunction()
as_pattern(source ${PROJECT_SOURCE_DIR})
as_pattern(binary ${PROJECT_BINARY_DIR})
set(CPACK_SOURCE_IGNORE_FILES "${source}/\\.git(/|$)" "${source}/build[^/]*(/|$)" "${binary}(/|$)"
  "/__pycache__(/|$)")
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME gradoku-${PROJECT_VERSION})

include(CPack)
