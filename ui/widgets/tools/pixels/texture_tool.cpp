#include "core/io/translate.h"
#include "ui/gl/gl_renderer.h"
#include "ui/paint/builtin_textures.h"
#include "ui/widgets/controls/parameter_form.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/panels/panel_pair.h"
#include "ui/widgets/tools/pixels/pixel_tools.h"
#include "ui/widgets/tools/pixels/uv_view.h"

#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace pipelens {
namespace {

class TextureTool : public ToolWidget {
public:
    explicit TextureTool(Document& shown) : ToolWidget(shown), note_(namedLabel("textureNote")) {
        auto* open = new QPushButton(Tr::tr("Open an image…"));
        open->setObjectName("openTexture");
        connect(open, &QPushButton::clicked, &document, &Document::textureFileRequested);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(new ParameterForm(document, {"object.texture", "draw.filter", "draw.mapping",
                                                       "draw.interpolation", "object.flipV", "object.picture",
                                                       "show.pictureCount", "object.opacity"}));
        layout->addWidget(open);
        layout->addWidget(new UvView(document), 1);
        layout->addWidget(note_);
    }

protected:
    void refresh() override {
        const Object& object = document.object();
        const TexturePtr texture = textureInUse(object, document.selection().face);
        QStringList lines;
        if (object.texture == TextureKind::File)
            lines << QFileInfo(QString::fromStdString(object.textureFile)).fileName();
        if (object.texture == TextureKind::Earth) {
            lines << (hasEarthPicture() ? Tr::tr("Image: NASA Visible Earth")
                                        : Tr::tr("This build has no picture of the Earth."));
        }
        if (texture) {
            const Size size = texture->levels[0].size;
            lines << Tr::tr("%1×%2 texels").arg(size.x).arg(size.y);
            const PanelPair* panels = panelsBeside(*this);
            const GlRenderer* renderer = panels != nullptr ? panels->renderer() : nullptr;
            if (const Size held = renderer != nullptr ? renderer->uploadedSize(*texture) : size; held != size)
                lines << Tr::tr("That is too large for this GPU, so OpenGL draws it at %1×%2.")
                             .arg(held.x)
                             .arg(held.y);
        }
        if (!texture && document.scene()->draw.mapping == TextureMapping::Forward)
            lines << Tr::tr("Forward mapping needs a texture.");
        if (object.mesh->data().vertexUvs.empty() && object.mesh->data().cornerUvs.empty())
            lines << Tr::tr("The mesh has no texture coordinates, so they are projected.");
        showNote(note_, lines.join('\n'));
    }

private:
    QLabel* note_;
};

} // namespace

QWidget* makeTextureTool(Document& document) {
    return new TextureTool(document);
}

} // namespace pipelens
