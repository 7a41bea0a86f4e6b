# Both programs can write a run as a command line.
add_library(tabscope_flags STATIC flags/command_line.cpp)
target_link_libraries(tabscope_flags PUBLIC tabscope_engine)

add_subdirectory(cli)
if(TABSCOPE_WINDOW)
    add_subdirectory(gui)
    add_subdirectory(pdf)
endif()
