import { html } from "lit";
import { formatter } from "../../../lib/shared/format.js";
import { describeFault } from "../../../lib/shared/sentences/grading.en.js";
import type { Phrase } from "../../element/messages/en.js";

const number = (value: number) => formatter("en").number(value);
const count = (value: number, one: string, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`;

export const en = {
  loading: "Loading…",
  notLoaded: "This could not be loaded.",
  retry: "Try again",
  allLessons: "All lessons",
  minutes: (minutes: number) =>
    minutes < 120
      ? `${minutes}\u00a0min`
      : `${Math.floor(minutes / 60)}\u00a0h${minutes % 60 ? `\u00a0${minutes % 60}\u00a0min` : ""}`,
  standing: { begun: "Begun", passed: "Solved", "over-par": "Solved, over par" },

  list: {
    title: "Lessons",
    lead: (lessons: number, length: string) =>
      `Each lesson opens on a wrong result, and ends with an exercise that is graded in your browser. ${count(lessons, "lesson")}, ${length} in all.`,
    absent: (name: string) => `This copy of the course has no lesson called “${name}”.`,
    start: (topic: string) => `Start: ${topic}`,
    resume: (topic: string) => `Continue: ${topic}`,
    solved: (solved: number, all: number) => `${solved} of ${all} solved`,
    after: (numbers: string, lessons: number) => `After ${lessons === 1 ? "lesson" : "lessons"} ${numbers}`,
    teachers: "For teachers",
  },

  lesson: {
    number: (order: number) => `Lesson ${order}`,
    after: "Best taken after:",
    toExercise: "Go to the exercise",
    neighbours: "Other lessons",
    prev: "Previous",
    next: "Next",
    end: "That was the last one",
  },

  figure: {
    label: "Live figure",
    open: "Edit the models and the rows",
    close: "Close the editor",
    invitation: "You can also add a step, or run a command.",
    edited: "You have edited this figure. The text describes the original.",
    resumed: "This figure is as you left it.",
    restore: "Show the original",
    sent: "The text describes the original figure. This one has the link’s edits, in",
    unedited: "The link shows this figure without your edits.",
    yoursKept: "Your own version is kept.",
    toYours: "Show my version",
    damaged: "The link’s edits are damaged or cut short. Ask for it again. The figure opens as usual.",
    newer: "The link comes from a later version of Lookback. The figure opens as usual.",
    "too-large": "The link’s edits are too large. The figure opens as usual.",
    misplaced: "The link names a step or a setting that this figure does not have. It opens as usual.",
  },

  exercise: {
    title: "Exercise",
    files: "Files that you can change:",
    check: "Check my answer",
    shortcut: "Ctrl+Enter checks from the editor.",
    checking: "Checking…",
    notGraded: "Your answer could not be checked. It is still in the editor: try again.",
    stale: "You have changed your answer since this check.",
    hint: (next: number, all: number) => `Show hint ${next} of ${all}`,
    hints: "Hints",
    showSolution: "Show a solution",
    hideSolution: "Hide the solution",
    solution: "One solution",
    useSolution: "Put it in the editor",
    others: "Any answer that builds the right tables passes.",
    preview: "Preview",
    previewNote: "Your answer, played as you type. It leaves out the hidden steps, and is not the grade.",
  },

  grade: {
    passed: "Solved. Every step is right.",
    "over-par": "Correct at every step, but over par.",
    failed: (step: number, name: string) => `Not yet. Step ${step}${name && `, “${name}”,`} goes wrong.`,
    endless: (seconds: number) =>
      `This answer was stopped after ${seconds} seconds. Look for a loop, or a join with no condition.`,
    broken: "This answer could not be graded.",
    stepRight: "right",
    stepWrong: "wrong",
    hidden: "hidden",
    read: (rows: number) => `${count(rows, "row")} read`,
    againstPar: (read: number, par: number) => `${count(read, "row")} read, against a par of ${number(par)}.`,
    par: "Par is the most that a good incremental answer reads, over all steps.",
    readLess: "Can each run read less, and stay right?",
    unlisted: (faults: number) => `This step has ${count(faults, "more fault")}.`,
    found: "Found",
    expected: "Expected",
    brought: "What this step brought",
    clock: (time: string) => `On ${time}:`,
    noChange: "The sources did not change.",
    added: "New",
    removed: "Gone",
    moreRows: (rows: number) => `And ${count(rows, "more row")}.`,
    replaced: (path: Phrase) => html`${path} became:`,
    deleted: (path: Phrase) => html`${path} was deleted or emptied.`,
  },

  fault: {
    wrongValue: (row: string, columns: number) => `${row} has ${columns === 1 ? "a wrong value" : "wrong values"}`,
    duplicate: (row: string, copies: number) => `${row} is there ${copies === 2 ? "twice" : `${number(copies)} times`}`,
    describe: describeFault,
  },

  progress: {
    title: "Your progress",
    lead: "It is kept in this browser only. Export it to hand it in, or to carry on elsewhere.",
    name: "Your name",
    export: "Export",
    exportNow: "Export my progress",
    import: "Import",
    erase: "Erase…",
    erasing: "Erase your progress?",
    eraseWarning: "This erases your name, your answers and your edits from this browser. It cannot be undone.",
    eraseAll: "Erase everything",
    erased: "Your progress has been erased.",
    nameless: "The file has no name in it. To hand it in, write your name and export it again.",
    several: "Import one file at a time. To grade several, open “Grade a class”.",
    unchanged: "Nothing was changed.",
    imported: (lessons: number) => `Imported the work of ${count(lessons, "lesson")}.`,
    bothKept: (topics: string) => `Your earlier version is kept too, in: ${topics}.`,
    elsewhere: (lessons: number) =>
      `The work of ${count(lessons, "lesson")} that this copy does not have is kept for your next export.`,
    merging: "Mix this file with the work that is here?",
    whoseFile: (name: string, lessons: number) =>
      `The file has ${name ? `the name “${name}”` : "no name"}, and work in ${count(lessons, "lesson")}.`,
    whoseBrowser: (name: string): string =>
      name ? `The name in this browser is “${name}”, and it will stay.` : "The work in this browser has no name.",
    mergeWarning:
      "The two cannot be separated afterwards. To take over someone else’s computer, export their work, erase it, then import yours.",
    merge: "Mix them",
    blocked: "This browser does not let the page save.",
    full: "This browser’s storage is full.",
    inPageOnly: "Your work stays in this page until you close or reload it. Export it first.",
    setAside: "Another version of your work is kept:",
    swap: "Swap it in",
    deleted: "This file is deleted.",
    discard: "Discard…",
    discarding: "Discard this version?",
    discardWarning: "This cannot be undone. What is in the editor stays.",
    discardNow: "Discard",
  },

  faults: {
    "not-progress": "is not a progress file. Choose one that “Export” wrote.",
    damaged: "is damaged or cut short. Export it again.",
    newer: "comes from a later version of Lookback. Open it there.",
    "too-large": "is too large to be a progress file.",
    "archive-too-large": "holds too much. Unzip it, and choose the progress files inside.",
    unreadable: "could not be read. If it is a folder, open it and choose the files inside.",
    copy: "is an exact copy of another file in the table.",
  },

  guide: {
    title: "Teacher’s guide",
    summary: "Plans for 45 minutes, 90 minutes and half a day, and how to write a lesson.",
  },

  offline: {
    title: "Make an offline file",
    summary: "The lessons that you choose, with or without solutions.",
    lead: "One HTML file, which opens with a double click and needs no network. Put it on a shared drive, a USB stick or a website.",
    all: "Select all",
    clear: "Select none",
    chosen: (lessons: number, length: string) => `${count(lessons, "lesson")}, ${length}`,
    solutions: "Include the solutions",
    solutionsNote: "Otherwise they are not in the file at all. Hints and grading always are.",
    download: "Download the file",
    none: "Choose at least one lesson.",
    making: "Making the file…",
    made: (size: string) => `The file is ready (${size}).`,
    failed: "The file could not be made.",
  },

  class: {
    title: "Grade a class",
    summary: "Drop your learners’ files, and get a table of results.",
    lead: "Learners export their progress from the list of lessons. Here each answer is run again, on this computer, whatever its file claims. Nothing is sent or stored.",
    drop: "Drop the progress files, or a zip of them, anywhere on this page.",
    choose: "Choose files",
    grading: "Grading…",
    waiting: (answers: number) => `${count(answers, "answer")} to go`,
    graded: (files: number, refused: number) =>
      `${count(files, "file")} graded${refused > 0 ? `, ${number(refused)} not graded` : ""}.`,
    notGraded: "Not graded",
    repeated: (files: number) => `${count(files, "file was", "files were")} already in the table.`,
    stopped: "Grading has stopped.",
    export: "Export as CSV",
    learner: "Learner",
    file: "File",
    exported: "Exported (UTC)",
    solved: "Solved",
    remark: "Note",
    remove: "Remove",
    removed: (name: string) => `“${name}” has been removed from the table.`,
    clear: "Clear the table",
    cleared: (files: number) => `${count(files, "file")} have been removed from the table.`,
    undo: "Undo",
    marks: {
      passed: "Solved",
      "over-par": "Over par",
      failed: "Wrong",
      endless: "Never ends",
      broken: "Cannot run",
      none: "No answer",
    },
    hints: (hints: number) => count(hints, "hint"),
    sawSolution: "saw the solution",
    unknown: (lessons: number) => `${count(lessons, "answer")} to lessons that this copy lacks`,
    note: "Choose a result to read the answer. Names, dates, hints and looks at a solution are as each file tells them.",
    columns: (lesson: string) => [lesson, `${lesson}: rows read`, `${lesson}: hints`, `${lesson}: saw the solution`],
    yes: "yes",
    no: "no",
  },
};

export type Messages = typeof en;
