pipelens_sources(files .)
add_executable(pipelens ${files})
target_link_libraries(pipelens PRIVATE pipelens_widgets)
target_compile_definitions(pipelens PRIVATE PIPELENS_VERSION="${PROJECT_VERSION}")
target_precompile_headers(pipelens REUSE_FROM pipelens_widgets)
pipelens_compile_quickly(pipelens)
qt_add_resources(pipelens icon PREFIX / BASE packaging FILES packaging/pipelens.svg)

add_subdirectory(packaging)
