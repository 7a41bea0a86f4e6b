function(add_python_test name)
    add_test(NAME ${name}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run-python ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py ${ARGN})
    set_tests_properties(${name} PROPERTIES
        LABELS deployment SKIP_RETURN_CODE 77 TIMEOUT 900 ENVIRONMENT TABSCOPE_CLI=$<TARGET_FILE:tabscope-cli>)
endfunction()

add_python_test(onnx_runtime_test onnxruntime)
