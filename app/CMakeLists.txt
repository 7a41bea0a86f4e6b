add_subdirectory(cli)
if(TABSCOPE_WINDOW)
    add_subdirectory(gui)
endif()
