#include "core/scene/parameter_builder.h"

#include <algorithm>
#include <stdexcept>

namespace pipelens {

Parameter& ParameterTable::start(const char* key, Parameter::Scope scope, const Text& label,
                                 const Text& help) {
    return rows.emplace_back(
        Parameter{.key = key, .scope = scope, .label = label, .help = help, .limit = {-1e15, 1e15}});
}

const std::vector<Parameter>& parameters() {
    static const std::vector<Parameter> rows = [] {
        ParameterTable table;
        addSceneParameters(table);
        addObjectParameters(table);
        addShowParameters(table);
        return std::move(table.rows);
    }();
    return rows;
}

const Parameter* findParameter(std::string_view key) {
    const auto found = std::ranges::find(parameters(), key, &Parameter::key);
    return found == parameters().end() ? nullptr : &*found;
}

const Parameter& parameter(std::string_view key) {
    const Parameter* found = findParameter(key);
    if (found == nullptr)
        throw std::logic_error("no parameter " + std::string(key));
    return *found;
}

} // namespace pipelens
