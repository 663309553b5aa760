#pragma once

#include "ui/paint/theme.h"

namespace pipelens {

/// Gives every widget the theme's colours and size of type.
void applyAppearance(const Theme& theme);

} // namespace pipelens
