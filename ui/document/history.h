// Undo steps. A step holds the whole scene before and after, which is cheap because meshes are shared.
#pragma once

#include "core/scene/scene.h"

#include <QUndoCommand>

#include <functional>

namespace pipelens {

struct Snapshot {
    ScenePtr scene; ///< the last good one
    ScenePtr draft;
    std::optional<Problem> problem;
};

/// A snapshot in the history. Once it is old it lets go of its large shapes, which can be built again, so
/// that an hour of trying segment counts does not fill the memory.
class KeptSnapshot {
public:
    explicit KeptSnapshot(Snapshot snapshot) : snapshot_(std::move(snapshot)) {}

    void releaseLargeShapes();
    /// With the same meshes as before wherever something else has kept them alive.
    [[nodiscard]] Snapshot whole() const;
    [[nodiscard]] bool sameAs(const KeptSnapshot& other) const {
        return *snapshot_.draft == *other.snapshot_.draft && *snapshot_.scene == *other.snapshot_.scene;
    }

private:
    struct Released {
        std::size_t object;
        std::weak_ptr<const Mesh> sourceMesh;
        std::weak_ptr<const Mesh> mesh;
    };

    Snapshot snapshot_;
    std::vector<Released> released_;
};

/// An edit that has been made already. Steps of the same gesture merge.
class EditStep : public QUndoCommand {
public:
    using Restore = std::function<void(const Snapshot&)>;

    EditStep(const QString& title, Snapshot before, Snapshot after, int gesture, Restore restore)
        : QUndoCommand(title), before_(std::move(before)), after_(std::move(after)), gesture_(gesture),
          restore_(std::move(restore)) {}

    void undo() override { restore_(before_.whole()); }
    void redo() override {
        if (std::exchange(pushed_, true))
            restore_(after_.whole());
    }
    [[nodiscard]] int id() const override { return gesture_; }
    bool mergeWith(const QUndoCommand* next) override {
        after_ = static_cast<const EditStep*>(next)->after_;
        setObsolete(before_.sameAs(after_));
        return true;
    }

    void releaseLargeShapes() const {
        before_.releaseLargeShapes();
        after_.releaseLargeShapes();
    }

private:
    mutable KeptSnapshot before_; ///< an undo stack hands its steps out as constants
    mutable KeptSnapshot after_;
    int gesture_;
    Restore restore_;
    bool pushed_ = false;
};

} // namespace pipelens
