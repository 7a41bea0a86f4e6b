# The Debian package, which scripts/package builds.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tabscope)
set(CPACK_PACKAGE_CONTACT "The TabScope authors" CACHE STRING "The package's maintainer, as Name <address>")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "train and explain TabNet and NODE models on tables")
set(CPACK_PACKAGE_DESCRIPTION
"TabScope trains a neural model on a table from a CSV file, a workbook, a
statistics file or a database, scores it against baselines, shows which
columns it looked at, and predicts new rows.
Models can be exported to ONNX.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3)
if(TABSCOPE_WINDOW)
    # What is loaded at run time, which dpkg-shlibdeps cannot see.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS
        qt6-qpa-plugins qt6-translations-l10n fonts-inter fonts-dejavu-core fonts-noto-cjk hicolor-icon-theme
        shared-mime-info)
    list(JOIN CPACK_DEBIAN_PACKAGE_DEPENDS ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
endif()
include(CPack)
