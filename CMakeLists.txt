cmake_minimum_required(VERSION 3.25)
project(Pipelens VERSION 1.1.1 DESCRIPTION "See how a 3D mesh becomes pixels" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Most of a file's compile time goes on Qt's headers, so files are compiled in batches.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several files at once")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 8 CACHE STRING "Files in a batch")
option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(PIPELENS_WERROR "Treat compiler warnings as errors" OFF)
set(PIPELENS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(MSVC)
    add_compile_options(/W3 /utf-8)
    add_compile_definitions(NOMINMAX)
else()
    add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -fno-math-errno
                        -fno-semantic-interposition $<$<BOOL:${PIPELENS_WERROR}>:-Werror>)
    # In a batch, GCC takes each file for a header, in which an anonymous namespace would be suspect.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
if(PIPELENS_SANITIZE)
    string(PREPEND CMAKE_CXX_FLAGS "-fno-sanitize-recover=all ")
    add_compile_options(-fsanitize=${PIPELENS_SANITIZE} -fno-omit-frame-pointer -g1)
    add_link_options(-fsanitize=${PIPELENS_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(ZLIB REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Concurrent OpenGL Svg Widgets OpenGLWidgets LinguistTools)

# pipelens_sources(<variable> <folder>...) lists the C++ files in and below the folders.
function(pipelens_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# pipelens_layer(<folder> <library>...) makes a folder a library that sees only those it names.
function(pipelens_layer folder)
    pipelens_sources(files ${folder})
    add_library(pipelens_${folder} STATIC ${files})
    set_target_properties(pipelens_${folder} PROPERTIES LINKER_LANGUAGE CXX)
    target_include_directories(pipelens_${folder} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(pipelens_${folder} PUBLIC ${ARGN})
endfunction()

# For code that is never the bottleneck: it compiles in about half the time.
function(pipelens_compile_quickly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
