// The scene that an exported PNG carries in a text chunk.
#pragma once

#include "core/io/loading.h"

namespace pipelens {

constexpr const char* pngSceneKeyword = "Pipelens";

/// The scene file's text. Other programs may store it again in any of PNG's three kinds of text chunk.
Result<QByteArray> sceneTextOfPng(const QByteArray& png);

} // namespace pipelens
