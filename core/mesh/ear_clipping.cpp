#include "core/mesh/ear_clipping.h"

#include <algorithm>

namespace pipelens {
namespace {

using EarTriangle = std::array<Vec2, 3>;

/// If any corner lies in a would-be ear, a corner that does not turn left does. Those are kept in a k-d tree,
/// so that a polygon of n corners does not take n² tests.
class Dents {
public:
    Dents(std::span<const Vec2> outline, std::vector<Index> corners)
        : outline_(outline), corners_(std::move(corners)), boxes_(corners_.size()) {
        split(corners_, 0);
    }

    /// Whether `blocks` holds for some corner near the triangle.
    template <class Blocks>
    bool any(const EarTriangle& triangle, Blocks blocks) {
        return search(corners_, triangle, blocks);
    }

    [[nodiscard]] std::size_t steps() const { return steps_; }

private:
    struct Box {
        Vec2 min;
        Vec2 max;
    };

    /// The middle corner of a range is its node, and the two halves are its children.
    Box& boxOf(std::span<Index> range) { return boxes_[&range[range.size() / 2] - corners_.data()]; }

    void split(std::span<Index> range, int axis) {
        if (range.empty())
            return;
        Box& box = boxOf(range) = {outline_[range[0]], outline_[range[0]]};
        for (const Index corner : range)
            box = {glm::min(box.min, outline_[corner]), glm::max(box.max, outline_[corner])};
        if (box.min[axis] == box.max[axis])
            axis = 1 - axis;
        const std::size_t half = range.size() / 2;
        std::ranges::nth_element(range, range.begin() + std::ptrdiff_t(half), {},
                                 [&](Index corner) { return outline_[corner][axis]; });
        split(range.first(half), 1 - axis);
        split(range.subspan(half + 1), 1 - axis);
    }

    static bool apart(const Box& box, const EarTriangle& triangle) {
        const auto& [a, b, c] = triangle;
        const auto beyond = [&](const Vec2& from, const Vec2& to) {
            const Vec2 leftmost(to.y > from.y ? box.min.x : box.max.x, to.x > from.x ? box.max.y : box.min.y);
            return leftTurn(from, to, leftmost) < 0;
        };
        return glm::any(glm::lessThan(box.max, glm::min(a, glm::min(b, c)))) ||
               glm::any(glm::greaterThan(box.min, glm::max(a, glm::max(b, c)))) || beyond(a, b) ||
               beyond(b, c) || beyond(c, a);
    }

    template <class Blocks>
    bool search(std::span<Index> range, const EarTriangle& triangle, Blocks blocks) {
        ++steps_;
        if (range.empty() || apart(boxOf(range), triangle))
            return false;
        const std::size_t half = range.size() / 2;
        return blocks(range[half]) || search(range.first(half), triangle, blocks) ||
               search(range.subspan(half + 1), triangle, blocks);
    }

    std::span<const Vec2> outline_;
    std::vector<Index> corners_;
    std::vector<Box> boxes_;
    std::size_t steps_ = 0;
};

class EarClipper {
public:
    explicit EarClipper(std::span<const Vec2> outline)
        : outline_(outline), ring_(linkedRing(outline.size())), left_(outline.size()),
          dents_(outline, dentedCorners()) {}

    void run(Index first, std::vector<Index>& triangles) {
        const auto cut = [&](Index corner) {
            Link& link = ring_[corner];
            triangles.insert(triangles.end(), {first + link.before, first + corner, first + link.after});
            ring_[link.before].after = link.after;
            ring_[link.after].before = link.before;
            link.gone = true;
            survivor_ = link.after;
            --left_;
            enqueue(link.before);
            enqueue(link.after);
        };
        while (left_ > 2) {
            const std::size_t leftBefore = left_;
            queue_.clear();
            for (Index corner = survivor_; queue_.size() < left_; corner = ring_[corner].after)
                enqueue(corner);
            // A cut changes only its two neighbours. They wait their turn again, which keeps triangles small.
            for (std::size_t turn = 0; turn < queue_.size() && left_ > 2; ++turn) {
                const Index corner = queue_[turn];
                if (ring_[corner].turn == turn && isEar(corner))
                    cut(corner);
            }
            if (left_ == leftBefore)
                rule_ = rule_ == Rule::Strict ? Rule::AllowTouching : Rule::Anything;
        }
    }

private:
    /// The rule is eased only for an outline that has no true ear left.
    enum class Rule { Strict, AllowTouching, Anything };

    struct Link {
        Index before;
        Index after;
        std::size_t turn = 0; ///< its latest place in the queue
        bool gone = false;
    };

    static std::vector<Link> linkedRing(std::size_t count) {
        std::vector<Link> ring(count);
        for (std::size_t corner = 0; corner < count; ++corner)
            ring[corner] = {Index((corner + count - 1) % count), Index((corner + 1) % count)};
        return ring;
    }

    [[nodiscard]] EarTriangle triangleAt(Index corner) const {
        return {outline_[ring_[corner].before], outline_[corner], outline_[ring_[corner].after]};
    }

    [[nodiscard]] double turnAt(Index corner) const { return std::apply(leftTurn, triangleAt(corner)); }

    [[nodiscard]] std::vector<Index> dentedCorners() const {
        std::vector<Index> corners;
        for (Index corner = 0; corner < ring_.size(); ++corner) {
            if (turnAt(corner) <= 0)
                corners.push_back(corner);
        }
        return corners;
    }

    void enqueue(Index corner) {
        ring_[corner].turn = queue_.size();
        queue_.push_back(corner);
    }

    bool isEar(Index corner) {
        // A scribble of a million corners must not take hours.
        constexpr std::size_t stepsPerCorner = 2000;
        if (rule_ == Rule::Anything || ++tests_ + dents_.steps() > stepsPerCorner * ring_.size())
            return true;
        const EarTriangle ear = triangleAt(corner);
        const double turn = turnAt(corner);
        // A repeated corner, or the tip of a slit, has nothing to give but an empty triangle.
        if (turn == 0 && (rule_ == Rule::AllowTouching || glm::dot(ear[1] - ear[0], ear[2] - ear[1]) <= 0))
            return true;
        return turn > 0 && !dents_.any(ear, [&](Index other) {
            const Vec2& p = outline_[other];
            // An outline that reaches a hole along a bridge passes the bridge's ends twice.
            if (ring_[other].gone || p == ear[0] || p == ear[1] || p == ear[2])
                return false;
            const double inside = std::min(
                {leftTurn(ear[0], ear[1], p), leftTurn(ear[1], ear[2], p), leftTurn(ear[2], ear[0], p)});
            return rule_ == Rule::Strict ? inside >= 0 : inside > 0;
        });
    }

    std::span<const Vec2> outline_;
    std::vector<Link> ring_;
    std::size_t left_;
    Dents dents_;
    std::vector<Index> queue_;
    Index survivor_ = 0;
    std::size_t tests_ = 0;
    Rule rule_ = Rule::Strict;
};

} // namespace

void clipEars(std::span<const Vec2> outline, Index first, std::vector<Index>& triangles) {
    EarClipper(outline).run(first, triangles);
}

} // namespace pipelens
