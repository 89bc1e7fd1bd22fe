#include "ui/forms/form_overlay.h"

#include "formspec/form.h"
#include "game/forms/forms.h"
#include "game/log.h"
#include "game/options.h"
#include "game/play.h"
#include "text/field.h"
#include "ui/forms/form_events.h"
#include "ui/forms/form_host.h"
#include "ui/forms/link_question.h"
#include "ui/kit.h"
#include "ui/text_input.h"
#include "ui/web_link.h"

#include <SDL_events.h>

#include <utility>

namespace welkin::ui {
namespace {

class OpenForms : public FormOverlay {
public:
    OpenForms(game::Play& play, Kit& kit) : play_(play), kit_(kit) {}

    const formspec::Form* form() const override { return question_ ? &*question_ : form_ ? &*form_ : nullptr; }
    bool is_modal() const override { return question_ || forms_.shown(); }

    void press(const game::ActionSet& actions) override {
        if (actions.has(game::Action::inventory))
            forms_.open_inventory();
    }

    void take(const SDL_Event& event, const game::ActionSet& actions) override {
        follow();
        // A server could put its button where "Open" will be, and wait for a double click.
        const bool is_hasty = question_ && question_->time() < 0.5 && event.type == SDL_MOUSEBUTTONDOWN;
        if (is_hasty || is_left_over(event))
            return;
        if (std::optional<formspec::Form>& top = question_ ? question_ : form_)
            route(event, actions, *top);
        follow();
    }

    void paint(paint::List& list, const render::Frame&, double seconds) override {
        follow();
        for (std::optional<formspec::Form>* each : {&form_, &question_}) {
            if (*each) {
                (*each)->advance(seconds);
                (*each)->paint(list);
            }
        }
        is_new_ &= !form_;
        const formspec::Form* top = form();
        pointer_.set(top ? top->cursor() : formspec::Cursor::arrow);
        if (const text::Field* field = top ? top->edited_text() : nullptr)
            place_input_method(field->caret_box());
    }

private:
    formspec::Screen screen() const { return {kit_.viewport(), kit_.density(), kit_.gui_scale() / kit_.density()}; }

    /// Brings the forms up to date with the game, the window and the settings.
    void follow() {
        const formspec::Source* source = forms_.shown();
        if (std::exchange(closings_, forms_.closings()) != forms_.closings())
            form_.reset();
        if (question_ && question_->is_closed())
            question_.reset();
        const bool is_stale = std::exchange(revision_, kit_.revision()) != kit_.revision();
        if (question_)
            question_->show(link_question(link_), screen());
        if (!source)
            return;

        if (!form_) {
            form_.emplace(host_);
            is_new_ = true;
            has_own_key_ = repeats_old_key_ = false;
        }
        const game::FormOptions& options = kit_.options().forms;
        form_->preferences = {options.tooltip_delay / 1000.0, options.tooltip_has_item_name, options.smooth_scrolling};
        if (is_stale)
            form_->refresh();
        form_->show(*source, screen());
        if (const std::string& problem = form_->page().problem; !problem.empty() && problem != logged_)
            play_.venue().problems.add("In the form \"" + game::plain_text(source->name) +
                                       "\": " + (logged_ = problem));
    }

    /// The key that opened the form, or one that the player was walking with, must not type into it.
    bool is_left_over(const SDL_Event& event) {
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            has_own_key_ |= event.type == SDL_KEYDOWN && !event.key.repeat;
            repeats_old_key_ = event.key.repeat && !has_own_key_;
            return repeats_old_key_;
        }
        return event.type == SDL_TEXTINPUT && !has_own_key_ && (is_new_ || repeats_old_key_);
    }

    void ask_about(const std::string& link) {
        if (!is_web_link(link))
            return kit_.notify("Only http and https links can be opened");
        link_ = link;
        question_.emplace(question_host_);
    }

    void answer(const formspec::Fields& fields) {
        if (fields.contains("open") && !open_web_link(link_))
            kit_.notify("Could not open the link");
    }

    game::Play& play_;
    Kit& kit_;
    game::Forms& forms_ = play_.forms();
    FormHost host_{play_,
                   kit_,
                   {[this](const formspec::Fields& fields) { forms_.send(fields); },
                    [this](const std::string& link) { ask_about(link); }}};
    FormHost question_host_{play_, kit_, {[this](const formspec::Fields& fields) { answer(fields); }}};

    std::optional<formspec::Form> form_;
    /// Over the form, and out of the server's reach.
    std::optional<formspec::Form> question_;
    std::string link_;
    unsigned closings_ = 0;
    unsigned revision_ = 0;
    std::string logged_;
    PointerShape pointer_;

    bool is_new_ = false; ///< It has not been painted yet.
    bool has_own_key_ = false;
    bool repeats_old_key_ = false;
};

} // namespace

std::unique_ptr<FormOverlay> make_form_overlay(game::Play& play, Kit& kit) {
    return std::make_unique<OpenForms>(play, kit);
}

} // namespace welkin::ui
