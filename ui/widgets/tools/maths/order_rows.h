#pragma once

#include "core/scene/parameters.h"

namespace pipelens {

/// Two rows for a ParameterForm: the twelve orders of axes ("order.axes"), and whether they are the body's or
/// the fixed ones ("order.frame").
std::vector<Parameter> eulerOrderRows(const std::function<EulerOrder(const Object&)>& get,
                                      const std::function<void(Object&, const EulerOrder&)>& set);

} // namespace pipelens
