#include "ui/widgets/tools/maths/order_rows.h"

#include "core/scene/parameter_builder.h"

namespace pipelens {

std::vector<Parameter> eulerOrderRows(const std::function<EulerOrder(const Object&)>& get,
                                      const std::function<void(Object&, const EulerOrder&)>& set) {
    enum class Chosen {};
    std::vector<EulerOrder> orders = EulerOrder::all();
    std::erase_if(orders, [](const EulerOrder& order) { return !order.intrinsic; });
    std::vector<Choice> names;
    names.reserve(orders.size());
    for (const EulerOrder& order : orders)
        names.push_back({"", Text::verbatim(order.name())});

    ParameterTable table;
    table
        .computed<Chosen>(
            "order.axes", Parameter::Scope::Derived, Text::tr("Order"),
            Text::tr("The axes of the three turns."),
            [=](const Scene& scene, std::size_t object) {
                return Chosen(std::ranges::find(orders, get(scene.objects[object]).axes, &EulerOrder::axes) -
                              orders.begin());
            },
            [=](Scene& scene, std::size_t object, Chosen axes) {
                set(scene.objects[object],
                    {orders[std::size_t(axes)].axes, get(scene.objects[object]).intrinsic});
            })
        .choices(names);
    table
        .computed<Chosen>(
            "order.frame", Parameter::Scope::Derived, Text::tr("About"),
            Text::tr("Whether each turn carries the later turns' axes along."),
            [=](const Scene& scene, std::size_t object) {
                return Chosen(get(scene.objects[object]).intrinsic ? 0 : 1);
            },
            [=](Scene& scene, std::size_t object, Chosen frame) {
                set(scene.objects[object], {get(scene.objects[object]).axes, frame == Chosen(0)});
            })
        .choices({{"intrinsic", Text::tr("Body axes (intrinsic)")},
                  {"extrinsic", Text::tr("Fixed axes (extrinsic)")}});
    return std::move(table.rows);
}

} // namespace pipelens
