pipelens_layer(base Threads::Threads)
pipelens_layer(math pipelens_base glm::glm)
pipelens_layer(mesh pipelens_math)
pipelens_layer(scene pipelens_mesh)
pipelens_layer(pipeline pipelens_scene)
pipelens_layer(raster pipelens_pipeline)
pipelens_layer(teach pipelens_raster)
pipelens_layer(io pipelens_teach Qt6::Core ZLIB::ZLIB)
target_link_libraries(pipelens_io PRIVATE TinyGLTF::TinyGLTF)

set(standard_headers <algorithm> <array> <cmath> <functional> <memory> <optional> <span> <string> <variant>
                     <vector> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)
target_precompile_headers(pipelens_math PRIVATE ${standard_headers})
foreach(layer mesh scene pipeline raster teach)
    target_precompile_headers(pipelens_${layer} REUSE_FROM pipelens_math)
endforeach()
target_precompile_headers(pipelens_io PRIVATE ${standard_headers} <QDir> <QCoreApplication> <QJsonArray>
                                              <QJsonDocument> <QJsonObject>)
set(standard_headers ${standard_headers} PARENT_SCOPE)

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.pipelesson)
qt_add_resources(pipelens_io lessons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lessons})

foreach(language ko zh)
    set(phrases ${PROJECT_SOURCE_DIR}/resources/translations/pipelens_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/pipelens_${language}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${phrases}
                       COMMAND Qt6::lrelease -silent -nounfinished ${phrases} -qm ${compiled})
    qt_add_resources(pipelens_io ${language} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                     FILES ${compiled})
endforeach()
