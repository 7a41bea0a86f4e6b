function(add_python_test name)
    add_test(NAME ${name}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run-python ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py ${ARGN})
    set_tests_properties(${name} PROPERTIES
        LABELS deployment SKIP_RETURN_CODE 77 TIMEOUT 900 ENVIRONMENT TABSCOPE_CLI=$<TARGET_FILE:tabscope-cli>)
endfunction()

add_python_test(onnx_runtime_test onnxruntime)
add_python_test(spark_test pyspark pyarrow pandas onnxruntime)

# A sanitised library cannot be linked by a plain program.
if(NOT TABSCOPE_SANITIZERS)
    add_test(NAME install_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test ${PROJECT_BINARY_DIR}
        -G ${CMAKE_GENERATOR} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER})
    set_tests_properties(install_test PROPERTIES LABELS deployment TIMEOUT 900)
endif()

# install_test builds the example; this only shows it to clang-tidy.
add_library(example OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/fit_and_predict/fit_and_predict.cpp)
target_link_libraries(example PRIVATE TabScope::tabscope)
