#pragma once

#include "ui/document/latest_job.h"
#include "ui/widgets/tools/tool_widget.h"

namespace pipelens {

/// The selected object's faces laid flat on its texture. A click selects a face; where several lie on one
/// another, each click takes the next.
class UvView : public ToolWidget {
public:
    explicit UvView(Document& shown);

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Flattened {
        MeshPtr mesh;
        Buffer<Vec2f> uvs; ///< by corner
        QRectF bounds;
    };

    [[nodiscard]] QPolygonF outline(std::size_t face) const;
    [[nodiscard]] QTransform widgetFromUv() const;

    MeshPtr requested_;
    Flattened flat_;
    LatestJob<Flattened> job_;
};

/// The image on the object's selected face, or else its first; null where there is none.
TexturePtr textureInUse(const Object& object, std::optional<Index> face);

} // namespace pipelens
