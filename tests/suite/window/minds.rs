//! Strategies, conditions and temperaments in the workbench, and many runs in the preview.

use super::Window;
use crate::support::{CAMP, EXAMPLE, Folder, parse};
use eframe::egui::{Key, Modifiers, Vec2};
use peoplekit::model::{Bound, Fact, Feeling, Gauge, Occasion, Range, Tactic, Trait};
use peoplekit::space::Axis;

pub(super) fn open(text: &str) -> (Window, Folder) {
    let folder = Folder::new().with("m.xml", text);
    (Window::open(&folder, Some("m.xml")), folder)
}

impl Window {
    /// Scrolls to a control by the keyboard, and presses it.
    #[track_caller]
    pub(super) fn reach(&mut self, label: &str) -> &mut Self {
        self.tab_to(label).harness.run_steps(12);
        self.click(label)
    }

    /// Takes the first entry of an open list that holds these words.
    fn search(&mut self, words: &str) -> &mut Self {
        self.type_text(words).press(Modifiers::NONE, Key::Enter)
    }

    /// Clicks this share of the way along a slider.
    pub(super) fn slide(&mut self, label: &str, share: f32) -> &mut Self {
        self.tab_to(label).harness.run_steps(12);
        self.click_at(self.place(label).shrink2(Vec2::X * 10.0).lerp_inside([share, 0.5]))
    }

    fn greeting(&self) -> Tactic {
        self.model()
            .view(&"soldier".into(), &"nurse".into())
            .tactic(&"greet".into())
            .unwrap()
            .clone()
    }
}

#[test]
fn a_strategy_is_made_with_pick_lists_and_its_goal_is_drawn_on_the_map() {
    let (mut window, _folder) = open(EXAMPLE);
    window
        .click("Goal")
        .click("Add a strategy")
        .click("Name of the strategy")
        .type_text("Stand firm");
    window.click("my anger is at least 5").click("What is tested").search("fear").click("At most");
    window.slide("The number to compare with", 0.3).reach("Draw a box");
    window.drag(&[window.on_map(-0.5, -0.5), window.on_map(-0.7, -0.7), window.on_map(-0.9, -0.9)]);
    window.reach("Remove area 1").slide("Weight", 0.4).reach("Greet");

    let view = window.model().view(&"soldier".into(), &"nurse".into());
    let [strategy] = view.strategies() else { panic!("{:?}", view.strategies()) };
    let clause = &strategy.when.clauses[0];
    assert_eq!(
        (&clause.fact, clause.bound, clause.value),
        (&Fact::Gauge(Gauge::Feeling(Feeling::Fear)), Bound::AtMost, 3.0)
    );
    assert_eq!(
        (strategy.name.as_deref(), strategy.weight, strategy.goal.areas.len()),
        (Some("Stand firm"), 2.0, 1)
    );
    assert!(strategy.goal.areas[0].centre().affinity < -0.6 && strategy.without.contains("greet"));
    assert_eq!(view.goal(), parse(EXAMPLE).view(&"soldier".into(), &"nurse".into()).goal());
    assert!(window.says("I would choose “Threaten” now"));
    assert!(window.reach("The usual goal").says("as a scene begins, I follow “Stand firm”"));

    window.click("Add a strategy").reach("Try this strategy sooner");
    let names = |window: &Window| {
        let view = window.model().view(&"soldier".into(), &"nurse".into());
        view.strategies().iter().map(|one| one.name.clone()).collect::<Vec<_>>()
    };
    assert_eq!(names(&window), [None, Some("Stand firm".into())]);
    assert_eq!(names(window.reach("Remove this strategy")), [Some("Stand firm".into())]);
    assert_eq!(*window.reach("Reset: Strategies").model(), parse(EXAMPLE));
}

#[test]
fn a_tactic_is_given_a_condition_a_chain_and_a_scale_and_each_is_one_step_of_undo() {
    let (mut window, _folder) = open(EXAMPLE);
    window.click("Tactics").click("Greet").reach("Add a condition").search("since I did");
    window.reach("Which action").click("Threaten");
    assert_eq!(
        window.greeting().when.clauses[0].fact,
        Fact::Since(Occasion::DoneByMe, "threaten".into())
    );
    assert!(window.says("the tactics that would help wait for their conditions"));

    window
        .reach("Add a next step")
        .click("Threaten")
        .reach("My response varies with")
        .search("affinity");
    let handle = "With my affinity for them at -1: 0.5 times as strong";
    window.tab_to(handle).harness.run_steps(12);
    window.drag_to(handle, window.place(handle).center() + Vec2::Y * 31.5);
    let scale = window.greeting().scale.unwrap();
    assert_eq!((scale.by, scale.factors), (Gauge::Position(Axis::Affinity), [-1.0, 1.5]));
    assert!(window.says("reversed") && window.greeting().then == ["threaten".into()]);
    (0..5).for_each(|_| _ = window.click("Undo"));
    assert_eq!(*window.model(), parse(EXAMPLE));
}

#[test]
fn a_temperament_and_an_actions_manner_change_only_when_confirmed() {
    let (mut window, _folder) = open(EXAMPLE);
    window.click("Herder").click("Temperament…").slide("Anger", 0.6).click("Cancel");
    assert_eq!(*window.model(), parse(EXAMPLE));
    window.click("Temperament…").slide("Anger", 0.6).slide("Moves looked ahead", 0.5).click("OK");
    let inherited = |which| window.model().temperament(&"herder-woman".into(), which);
    assert_eq!([Trait::Baseline(Feeling::Anger), Trait::LooksAhead].map(inherited), [6.0, 2.0]);
    assert!(window.click("Herder woman").click("Temperament…").says("From Herder"));

    window
        .click("Cancel")
        .click("Soldier")
        .click("Tactics")
        .click("Greet")
        .reach("Edit the action…");
    window
        .click("a touch")
        .slide("Seconds that it takes", 0.5)
        .reach("Add a condition")
        .search("trust")
        .click("OK");
    let action = &window.model().actions["greet"];
    assert!(action.range == Range::Touch && (3.9..4.2).contains(&action.duration()));
    assert_eq!(action.when.clauses[0].fact, Fact::Gauge(Gauge::Feeling(Feeling::Trust)));
}

#[test]
fn many_runs_give_the_figures_of_the_command_and_one_of_them_can_be_watched() {
    let (mut window, folder) = open(CAMP);
    window.click("Preview").click("Many runs");
    (0..3).for_each(|_| _ = window.click("Less: "));
    (0..9).for_each(|step| _ = window.click(&format!("Less: {} seeds", 200 - 20 * step)));
    window.click("More: 30 seconds").click("Run 20 times");
    let runs = folder.json("simulate m.xml --scene meeting --runs 20");
    let is_lead =
        |one: &&serde_json::Value| one["judge"] == "marine" && one["who"] == "cushite-man";
    let share =
        runs["summary"].as_array().unwrap().iter().find(is_lead).unwrap()["mean"].as_f64().unwrap();
    assert!(window.says(&format!("{:.0} of 20 runs", share * 20.0)));

    assert!(window.click("Sweep").says("from before your last change"));
    window
        .click("Toward")
        .click("Bantu man")
        .click("Whose")
        .click("Cushite woman")
        .click("Run 220 times");
    assert!(
        window.says("Cushite woman → Bantu man: Affinity")
            && window.says("Bantu man: tips at about 0.")
    );

    window
        .click("The argument")
        .click("Compare")
        .click("Run 40 times")
        .click("What to find out")
        .search("hostile");
    assert!(
        window.says("The scenes clearly differ") && window.says("The argument, met with calm: ")
    );
    window.click("The lowest").harness.run_steps(40);
    assert!(window.click("Pause").says("The argument, met with calm") && window.says("Why?"));
    let latest = window.labels().into_iter().find(|label| label.starts_with("Why? ")).unwrap();
    window.tab_to(&latest).press(Modifiers::NONE, Key::Enter);
    assert!(window.says("I follow “") && window.says("nearer to saying"));
    assert!(window.click("Their view").says("Anger: "));
}

#[test]
fn a_large_response_stays_where_its_slider_is_held() {
    let (mut window, _folder) = open(&EXAMPLE.replace(r#"affinity="0.15""#, r#"affinity="0.9""#));
    window.click("Tactics").reach("Greet").tab_to("Affinity").harness.run_steps(12);
    let at = |share| window.place("Affinity").shrink2(Vec2::X * 10.0).lerp_inside([share, 0.5]);
    let path = [1.0, 0.95, 0.9, 0.9, 0.9, 0.9].map(at);
    let response = window.drag(&path).greeting().response.affinity;
    assert!((0.66..0.78).contains(&response), "{response}");
}
