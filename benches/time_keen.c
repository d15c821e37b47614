/* Times the solver of Simon Tatham's Keen on game IDs, one a line on standard input.
 * Prints a verdict for each, then the CPU seconds spent in the solver. */

#include <time.h>

#define main keen_main
#include "keen.c"
#undef main

int main(void) {
    static char id[8192];
    clock_t spent = 0;
    while (scanf("%8191s", id) == 1) {
        char *description = strchr(id, ':') + 1;
        game_params *params = default_params();
        decode_params(params, id);
        if (validate_params(params, false) || validate_desc(params, description)) {
            puts("unknown");
            continue;
        }
        game_state *state = new_game(NULL, params, description);
        spent -= clock();
        int result = solver(params->w, state->clues->dsf, state->clues->clues, state->grid, DIFFCOUNT - 1);
        spent += clock();
        puts(result == diff_impossible ? "none" : result == diff_ambiguous ? "multiple" : "unique");
        free_game(state);
        free_params(params);
    }
    printf("%f\n", (double)spent / CLOCKS_PER_SEC);
    return 0;
}
