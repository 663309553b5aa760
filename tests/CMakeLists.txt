find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

pipelens_layer(support pipelens_io GTest::gtest)
target_compile_definitions(pipelens_support PRIVATE PIPELENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
pipelens_compile_quickly(pipelens_support)

# pipelens_tests(<folder> <library>...) makes one test program of a folder.
function(pipelens_tests folder)
    pipelens_sources(files ${folder})
    add_executable(${folder}_tests ${files})
    target_link_libraries(${folder}_tests PRIVATE pipelens_support ${ARGN})
    target_precompile_headers(${folder}_tests PRIVATE ${standard_headers} <gtest/gtest.h> <QString>)
    if(NOT MSVC)
        target_compile_options(${folder}_tests PRIVATE -O0)
    endif()
endfunction()

pipelens_tests(core GTest::gtest_main)
target_compile_definitions(
    core_tests PRIVATE PIPELENS_LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
                       PIPELENS_COMPILER="${CMAKE_CXX_COMPILER}"
                       PIPELENS_GLM_FOLDERS="$<JOIN:$<TARGET_PROPERTY:glm::glm,INTERFACE_INCLUDE_DIRECTORIES>,|>")
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)

pipelens_tests(render pipelens_export)
pipelens_tests(window pipelens_widgets Qt6::Test)
target_precompile_headers(window_tests PRIVATE <QtWidgets> <QTest>)
target_compile_definitions(window_tests PRIVATE PIPELENS_PROGRAM="$<TARGET_FILE:pipelens>")
add_dependencies(window_tests pipelens)
if(LINUX)
    set_target_properties(render_tests window_tests PROPERTIES CROSSCOMPILING_EMULATOR
                                                               ${CMAKE_CURRENT_SOURCE_DIR}/with_display)
endif()
gtest_discover_tests(render_tests DISCOVERY_MODE PRE_TEST)
# glibc fills freed memory with this byte, so that a stale pointer in Qt or the driver fails at once.
gtest_discover_tests(window_tests DISCOVERY_MODE PRE_TEST PROPERTIES RESOURCE_LOCK keyboard_focus
                     ENVIRONMENT MALLOC_PERTURB_=221)

# The monkey is one of the window's tests. Sanitizers make compiling slow, so it can also be built alone.
if(PIPELENS_SANITIZE)
    pipelens_sources(files window/monkey)
    add_executable(pipelens_monkey window/main.cpp ${files})
    target_link_libraries(pipelens_monkey PRIVATE pipelens_support pipelens_widgets Qt6::Test)
    target_precompile_headers(pipelens_monkey PRIVATE ${standard_headers} <gtest/gtest.h> <QtWidgets> <QTest>)
    target_compile_options(pipelens_monkey PRIVATE -O0)
endif()

add_subdirectory(bench)
