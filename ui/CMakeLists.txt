pipelens_layer(gl pipelens_io Qt6::Gui Qt6::OpenGL)
pipelens_layer(paint pipelens_gl)
pipelens_layer(export pipelens_paint Qt6::Svg Qt6::Concurrent)
pipelens_layer(document pipelens_export)
pipelens_layer(widgets pipelens_document Qt6::Widgets Qt6::OpenGLWidgets)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
qt_add_resources(pipelens_gl shaders PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${shaders})

find_file(PIPELENS_EARTH earth.jpg PATHS /usr/share/xplanet/images NO_DEFAULT_PATH
          DOC "The built-in Earth texture (NASA Visible Earth)")
if(PIPELENS_EARTH)
    set_source_files_properties(${PIPELENS_EARTH} PROPERTIES QT_RESOURCE_ALIAS earth.jpg)
    qt_add_resources(pipelens_paint earth PREFIX /textures FILES ${PIPELENS_EARTH})
endif()

target_precompile_headers(pipelens_gl PRIVATE ${standard_headers} <QGuiApplication> <QImage> <QPainter>
                                              <QPainterPath> <QDir>)
foreach(layer paint export document)
    target_precompile_headers(pipelens_${layer} REUSE_FROM pipelens_gl)
endforeach()
target_precompile_headers(pipelens_widgets PRIVATE ${standard_headers} <QtWidgets>)
foreach(layer gl paint export document widgets)
    pipelens_compile_quickly(pipelens_${layer})
endforeach()
# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, so it is told that it has read it already.
set_target_properties(pipelens_document pipelens_widgets PROPERTIES AUTOMOC ON
                                                                    AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
