/* fillit's other jobs: dump, explanation, verdict and random input. */
#include "cli/fillit/fillit.h"

#include "cli/common/study.h"
#include "pack/shapes/generate.h"
#include "pack/solve/verify.h"
#include "view/answers/pictures.h"
#include "view/escape.h"
#include "view/reasons/explain.h"
#include "view/trace/pack_words.h"

enum exit_status dump_matrix(struct fillit *fillit) {
    struct attempt *attempt = &fillit->attempt;
    const struct board *board = fillit->request.board;
    const bool shows_solution = marks_a_solution(&fillit->run.options);
    struct packing packing;
    dlx_status found = DLX_NO_SOLUTION;
    if (shows_solution || !board)
        found = find_packing(fillit, &fillit->quick_request, shows_solution ? &packing : NULL);
    dlx_status status = found == DLX_NO_SOLUTION && board ? DLX_OK : found;
    if (status == DLX_OK)
        status = attempt_open(attempt, &fillit->request, board ? board : &attempt->model.board);
    if (status != DLX_OK)
        return conclude_packing(fillit, status);
    uint32_t options[MAX_COPIES];
    const struct subject subject = pack_subject(attempt);
    return dump_assuming(&fillit->run, &subject, assumptions_of(&fillit->rows),
                         shows_solution && found == DLX_OK
                             ? pack_selection(&attempt->model, &packing, options)
                             : (struct selection){0});
}

static dlx_status find_picture(struct fillit *fillit, const struct request *request,
                               struct picture *picture) {
    struct packing packing;
    const dlx_status status = find_packing(fillit, request, &packing);
    if (status == DLX_OK)
        model_draw(&fillit->attempt.model, &packing, picture);
    clear_progress(&fillit->run);
    return status;
}

enum exit_status explain(struct fillit *fillit) {
    struct run *run = &fillit->run;
    run->keep_output = true;
    if (!fillit->request.board)
        explain_small_squares(run->output.stream, &fillit->puzzle);
    struct picture picture;
    const dlx_status status = find_picture(fillit, &fillit->request, &picture);
    if (status == DLX_OK) {
        char size[PLACE_TEXT];
        fprintf(run->output.stream, "%s: the pieces fit.\n",
                board_size_text(&fillit->attempt.model.board, size));
        write_picture(run->output.stream, &picture, wants_colour(run));
    }
    return conclude_packing(fillit, status);
}

enum exit_status certify(struct fillit *fillit) {
    const struct attempt *attempt = &fillit->attempt;
    dlx_status status = open_final_board(fillit);
    if (status != DLX_OK)
        return conclude_packing(fillit, status);
    dlx_reason *reason;
    status = dlx_explain(attempt->solver, attempt->clashing, &reason);
    if (status != DLX_OK && status != DLX_NO_SOLUTION)
        return conclude(&fillit->run, status);
    begin_reason(&fillit->run, reason);
    const enum exit_status result = write_certificate(
        &fillit->run, fillit->file, attempt->model.matrix, attempt->solver, reason);
    dlx_reason_free(reason);
    return result;
}

static void write_verdict(struct run *run, const char *file, const struct judgement *judgement) {
    FILE *out = run->output.stream;
    const struct fault *fault = &judgement->fault;
    if (format_of(&run->options) != FORMAT_JSON) {
        struct phrase line;
        say_fault(&line, file, fault);
        put_plain(out, line.text);
        putc('\n', out);
        return;
    }
    struct json json = json_document(out, "fillit-verdict", 1);
    json_string(&json, "file", file);
    json_bool(&json, "right", judgement->verdict == VERDICT_RIGHT);
    json_string(&json, "verdict", verdict_name(judgement->verdict));
    json_string(&json, "message", fault->message);
    if (fault->line) {
        json_number(&json, "line", fault->line);
        json_number(&json, "column", fault->column);
    }
    json_finish(&json);
}

static enum exit_status judge(struct fillit *fillit, const struct input *input) {
    struct run *run = &fillit->run;
    const bool any_order = has(&run->options, OPTION_ANY_ORDER);
    struct picture answer, right;
    struct judgement judgement;
    dlx_status status =
        answer_read(input_span(input), &fillit->puzzle, fillit->request.board, &answer, &judgement);
    if (status == DLX_OK)
        status = find_picture(fillit, &fillit->request, &right);
    if (status == DLX_OK)
        status = answer_compare(&answer, &right, &fillit->puzzle, any_order, &judgement);
    if (status != DLX_OK && status != DLX_BAD_INPUT)
        return conclude_packing(fillit, status);
    if (status == DLX_OK)
        dlx_fault_at(&judgement.fault, 0, 0, "right");
    write_verdict(run, input->name, &judgement);
    run->keep_output = true;
    return status == DLX_OK ? EXIT_DONE : EXIT_WRONG;
}

enum exit_status verify(struct fillit *fillit) {
    struct input input;
    struct fault fault;
    const dlx_status status =
        input_read(&input, fillit->run.options.text[OPTION_VERIFY], MAX_FILE_BYTES, &fault);
    const enum exit_status result = status == DLX_OK
                                        ? judge(fillit, &input)
                                        : refuse_input(&fillit->run, &input, status, &fault);
    input_free(&input);
    return result;
}

enum exit_status generate(struct run *run) {
    uint64_t seed = run->options.value[OPTION_SEED];
    for (uint64_t piece = 0; piece < run->options.value[OPTION_GENERATE]; piece++) {
        char block[BLOCK_TEXT_SIZE];
        const uint32_t tetromino = random_below(&seed, TETROMINO_COUNT);
        random_block(&seed, tetromino, block);
        fprintf(run->output.stream, "%s%s", piece ? "\n" : "", block);
    }
    return EXIT_DONE;
}
