# What `cmake --install` puts where.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
set(data ${CMAKE_INSTALL_DATADIR})
set(documents ${CMAKE_INSTALL_DATADIR}/doc/tabscope)

install(TARGETS tabscope-cli)
install(PROGRAMS scripts/score_with_spark.py DESTINATION ${data}/tabscope)
install(FILES ${packaging}/copyright CHANGELOG.md DESTINATION ${documents})
install(DIRECTORY docs/ DESTINATION ${documents}/manual)
install(DIRECTORY examples DESTINATION ${documents})
install(FILES resources/samples/penguins.csv DESTINATION ${documents}/examples/fit_and_predict)

# The manual page lists the flags as the program itself does, so it is written once that is built.
install(CODE "
    set(program [[$<TARGET_FILE:tabscope-cli>]])
    set(template [[${packaging}/tabscope-cli.1.in]])
    set(page [[${PROJECT_BINARY_DIR}/tabscope-cli.1]])
    include([[${CMAKE_CURRENT_LIST_DIR}/manual_page.cmake]])")
install(FILES ${PROJECT_BINARY_DIR}/tabscope-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

if(TABSCOPE_WINDOW)
    install(TARGETS tabscope tabscope-pdf)
    install(FILES ${packaging}/tabscope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${packaging}/tabscope.desktop DESTINATION ${data}/applications)
    install(FILES ${packaging}/local.tabscope.tabscope.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ${packaging}/mime_types.xml DESTINATION ${data}/mime/packages RENAME tabscope.xml)
    install(FILES resources/icons/tabscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/TabScope)
install(TARGETS tabscope_library EXPORT TabScope FILE_SET HEADERS)
install(EXPORT TabScope NAMESPACE TabScope:: FILE TabScopeConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(TabScopeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/TabScopeConfigVersion.cmake DESTINATION ${package_folder})
