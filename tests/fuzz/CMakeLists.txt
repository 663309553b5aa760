# A project of its own, for clang: only the readers, with libFuzzer and the sanitizers. See ./dev fuzz.
cmake_minimum_required(VERSION 3.25)
project(PipelensFuzz LANGUAGES CXX)

find_package(glm REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Core)

set(root ${PROJECT_SOURCE_DIR}/../..)
file(GLOB readers CONFIGURE_DEPENDS ${root}/core/io/mesh/*.cpp)
add_executable(mesh_fuzzer mesh_fuzzer.cpp ${readers} ${root}/core/io/loading.cpp ${root}/core/base/parallel.cpp
               ${root}/core/base/large_memory.cpp
               ${root}/core/base/text.cpp ${root}/core/mesh/ear_clipping.cpp ${root}/core/mesh/edges.cpp
               ${root}/core/mesh/mesh.cpp ${root}/core/mesh/triangulate.cpp)
set_target_properties(mesh_fuzzer PROPERTIES CXX_STANDARD 20 POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON
                                             UNITY_BUILD_BATCH_SIZE 0)
set(sanitizers -fsanitize=fuzzer,address,undefined,float-cast-overflow -fno-sanitize-recover=all)
target_compile_options(mesh_fuzzer PRIVATE ${sanitizers} -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS)
target_link_options(mesh_fuzzer PRIVATE ${sanitizers})
target_include_directories(mesh_fuzzer PRIVATE ${root})
target_link_libraries(mesh_fuzzer PRIVATE glm::glm Qt6::Core TinyGLTF::TinyGLTF)
