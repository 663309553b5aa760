#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace pipelens {

struct Theme;

/// The built-in lessons, each with a picture. It does not block.
void showGallery(QWidget& window, const Theme& theme, const std::function<void(const QString& id)>& chosen);

} // namespace pipelens
