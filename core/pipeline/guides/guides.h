// Axes, frustum, arcs, marks and labels: described once, in space, and drawn by both panels.
#pragma once

#include "core/pipeline/shot.h"

namespace pipelens {

/// A colour by its role. The theme says what it looks like.
enum class Ink { Text, Muted, Grid, X, Y, Z, Camera, Selection, Normal, BodyX, BodyZ, Nodes, Ghost, Warning };
constexpr int inkCount = 14;

struct Stroke {
    Ink ink = Ink::Text;
    double width = 1; ///< in the theme's line widths
    bool dashed = false;
    bool onTop = false;        ///< otherwise solids in front of it hide it
    std::optional<Rgba> color; ///< instead of the ink
};

/// Places are on the picture: x and y from its top left corner, and NDC depth.
struct Guides {
    struct Line {
        std::vector<Vec3> points;
        Stroke stroke;
        bool arrow = false;
    };
    struct Fill {
        std::vector<Vec3> corners; ///< convex
        Stroke stroke;
        double opacity = 1;
    };
    struct Mark {
        enum class Form { Dot, Ring, Diamond, Handle };
        Vec2 at;
        Stroke stroke;
        Form form = Form::Dot;
        const char* parameter = nullptr; ///< what dragging a handle changes
    };
    struct Label {
        Vec2 at;
        Vec2 away; ///< the side that it prefers; zero centres it
        Text text;
        Ink ink = Ink::Text;
        bool minor = false; ///< smaller, and left out where there is no room
    };

    Vec2 size{1, 1};
    std::vector<Line> lines;
    std::vector<Fill> fills;
    std::vector<Mark> marks;
    std::vector<Label> labels; ///< moved aside where they would overlap; earlier ones choose first
    std::vector<Text> notes;   ///< lines of text at the top of the picture
};

/// Draws in one space, leaving out what falls outside the picture.
class Pen {
public:
    Pen(Guides& guides, const Mat4& pictureFromSpace) : guides_(guides), matrix_(pictureFromSpace) {}

    /// A pen for another space, given the way from there to this pen's.
    [[nodiscard]] Pen in(const Mat4& spaceFromOther) const { return {guides_, matrix_ * spaceFromOther}; }
    /// Unset outside the picture.
    [[nodiscard]] std::optional<Vec2> place(const Vec3& position) const;

    void line(const std::vector<Vec3>& points, const Stroke& stroke) const;
    void loop(std::vector<Vec3> points, const Stroke& stroke) const;
    void arrow(const Vec3& from, const Vec3& to, const Stroke& stroke, const Text& name = {}) const;
    /// Turns `start`, which is measured from `centre`, about `axis`. With a name it gets an arrowhead and a
    /// label.
    void arc(const Vec3& centre, const Vec3& start, const Vec3& axis, double degrees, const Stroke& stroke,
             const Text& name = {}) const;
    void fill(const std::vector<Vec3>& corners, const Stroke& stroke, double opacity) const;
    void mark(const Vec3& position, const Stroke& stroke, Guides::Mark::Form form = Guides::Mark::Form::Dot,
              const char* parameter = nullptr) const;
    /// Beside `position`, on the side away from `awayFrom`; centred where the two are equal.
    void label(const Vec3& position, const Vec3& awayFrom, const Text& text, Ink ink = Ink::Text,
               bool minor = false) const;
    /// A mesh's edges, thinned out where there are thousands.
    void ghost(const Mesh& mesh, const Stroke& stroke) const;

private:
    [[nodiscard]] Vec3 onPicture(const Vec4& clip) const;

    Guides& guides_;
    Mat4 matrix_;
};

enum class PanelKind { Solid, Wire };

/// All that the scene asks for in one panel.
Guides guidesFor(const Shot& shot, PanelKind panel);

} // namespace pipelens
